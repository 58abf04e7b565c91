from cuelog.clients.cli import main

main()
