# A thread that raises in itself does not reach the next statement.
# rules: thread.raise
# requires: Thread
begin
  Thread.current.raise "self"
  puts "never"
rescue => e
  puts e.message
end
