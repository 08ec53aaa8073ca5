# raise without arguments in a handler raises the main exception again.
# rules: handler.error-info
# requires: at_exit exit SystemExit
at_exit do
  raise
rescue SystemExit => error
  p error.status
end
exit 3
