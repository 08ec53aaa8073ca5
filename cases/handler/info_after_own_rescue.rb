# After a rescue inside the handler, $! is the main exception or nil.
# rules: handler.error-info-after-rescue
# requires: at_exit exit
at_exit do
  raise "inner" rescue nil
  p $!.class
end
exit 3
