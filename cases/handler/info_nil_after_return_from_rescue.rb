# A top-level return out of a rescue clause leaves $! nil.
# rules: handler.error-info
# requires: at_exit
at_exit { p $! }
begin
  raise "rescued"
rescue RuntimeError
  return
end
