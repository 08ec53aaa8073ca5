# exit in another thread unwinds that thread and then the main thread.
# rules: exit.from-thread
# requires: exit Thread sleep
begin
  Thread.new do
    exit 3
  ensure
    puts "thread"
  end
  sleep
ensure
  puts "main"
end
