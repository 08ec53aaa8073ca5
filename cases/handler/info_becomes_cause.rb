# An exception raised in a handler takes the main exception as its cause.
# rules: handler.error-info
# requires: at_exit
at_exit do
  raise "from the handler"
rescue RuntimeError => error
  p error.cause
end
raise "from main"
