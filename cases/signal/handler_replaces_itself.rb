# A handler may install its successor.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
log = []
trap("USR1") do
  trap("USR1") { log << :successor }
  log << :original
end
2.times do |sent|
  Process.kill("USR1", Process.pid)
  Thread.pass until log.size > sent
end
p log
