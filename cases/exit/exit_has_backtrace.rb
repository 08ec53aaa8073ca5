# The SystemExit has a backtrace that leads to the caller.
# rules: exit.exit-raises
# requires: exit SystemExit
def leave = exit
begin
  leave
rescue SystemExit => error
  p error.backtrace.any? { |line| line.include?("leave") }
end
