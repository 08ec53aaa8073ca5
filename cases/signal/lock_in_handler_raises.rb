# A handler cannot lock even a free mutex.
# rules: signal.trap-context
# requires: Mutex trap Process.kill
trap("USR1") do
  Mutex.new.synchronize { puts "never" }
rescue ThreadError => e
  puts e.message
end
Process.kill("USR1", Process.pid)
