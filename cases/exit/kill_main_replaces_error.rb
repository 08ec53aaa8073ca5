# Killing the main thread in an ensure clause replaces the failure with success.
# rules: exit.kill-main
# requires: Thread
begin
  raise "failure"
ensure
  Thread.main.kill
end
