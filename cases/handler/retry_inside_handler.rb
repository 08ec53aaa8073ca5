# retry works inside a handler and leaves no exception behind.
# rules: handler.jumps handler.error-info-restored
# requires: at_exit
attempts = 0
at_exit { p attempts, $! }
at_exit do
  attempts += 1
  raise "failure" if attempts < 3
rescue RuntimeError
  retry
end
