"""The private nats-server that a state folder has when there is no fleet."""
