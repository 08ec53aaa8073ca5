# Killing the main thread from another ends the process with 0, through the main thread's ensure.
# rules: exit.kill-main
# requires: Thread sleep
begin
  Thread.new { Thread.main.kill; puts "never" }
  sleep
ensure
  p $!.class
end
