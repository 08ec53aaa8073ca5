# A signal sent by another Ractor is handled in the main one.
# rules: ractor.at-termination
# requires: Thread Ractor trap Process.kill
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
trap("USR1") { $where = Ractor.current }
result(Ractor.new { Process.kill("USR1", Process.pid) })
Thread.pass until $where
p $where == Ractor.main
