# An error rescued inside a handler does not disturb the interrupted rescue clause.
# rules: signal.main-thread
# requires: Thread trap Process.kill error_global
trap("USR1") do
  (raise "inner") rescue nil
  $done = true
end
begin
  raise "outer"
rescue
  Process.kill("USR1", Process.pid)
  Thread.pass until $done
  puts $!.message
end
