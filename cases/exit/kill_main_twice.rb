# A rescued kill leaves the main thread running and killable.
# rules: exit.kill-main
# requires: Thread SystemExit
begin
  Thread.main.kill
rescue SystemExit
  p Thread.main.status
end
Thread.main.kill
puts "never"
