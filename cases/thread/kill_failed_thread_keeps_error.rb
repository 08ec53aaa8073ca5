# Killing a failed thread does not erase its error.
# rules: thread.kill
# requires: Thread
thread = Thread.new { raise "kept" }
Thread.pass while thread.alive?
begin
  thread.kill.join
rescue => e
  puts e.message
end
