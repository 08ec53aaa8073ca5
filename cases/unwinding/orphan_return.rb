# A proc cannot return from a method that has ended.
# rules: unwinding.orphan
# requires: LocalJumpError#reason
def make = proc { return 7 }
begin
  make.call
rescue LocalJumpError => e
  p e.reason, e.exit_value
end
