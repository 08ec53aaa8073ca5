# A masked section finishes before the process ends.
# rules: thread.shutdown-kill
# requires: Thread
Thread.new do
  Thread.handle_interrupt(Object => :never) do
    $inside = true
    Thread.pass until Thread.pending_interrupt?
    puts "section finished"
  end
  puts "never"
end
Thread.pass until $inside
