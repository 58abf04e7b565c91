"""The gateway to model providers. The host calls it when a decision has written `ModelAsked`."""
