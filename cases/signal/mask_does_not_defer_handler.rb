# A handler runs, and raises, inside a masked region.
# rules: signal.masking
# requires: Thread trap Process.kill
trap("USR1") { raise "from handler" }
Thread.handle_interrupt(Object => :never) do
  Process.kill("USR1", Process.pid)
  puts "deferred"
rescue => e
  puts e.message
end
