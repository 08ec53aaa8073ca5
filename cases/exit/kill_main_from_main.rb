# Killing the main thread from itself raises a successful SystemExit.
# rules: exit.kill-main
# requires: Thread SystemExit
begin
  Thread.main.kill
rescue SystemExit => error
  p error.status, error.message
end
