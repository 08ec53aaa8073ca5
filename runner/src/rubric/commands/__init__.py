"""One module per subcommand. Each has `configure(parser)` and `main(options)`."""
