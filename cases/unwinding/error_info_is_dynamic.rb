# A proc sees the $! of its caller, not of the place where it was made.
# rules: unwinding.error-info
# requires: error_global
made_outside = proc { $!&.message }
begin
  raise "current"
rescue
  p made_outside.call
  made_inside = proc { $!&.message }
end
p made_inside.call
