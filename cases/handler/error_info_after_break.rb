# A break that is caught inside a handler may clear $! for the rest of it.
# rules: handler.error-info-after-rescue
# requires: at_exit error_global
at_exit do
  [1].each { break }
  p $!.class
end
raise "main"
