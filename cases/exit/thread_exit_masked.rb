# handle_interrupt holds back a SystemExit from another thread.
# rules: exit.from-thread
# requires: exit Thread SystemExit
Thread.handle_interrupt(SystemExit => :never) do
  Thread.new { exit 3 }
  Thread.pass until Thread.pending_interrupt?
  puts "held back"
end
puts "never"
