# A Ractor sees only its own threads, the first of them as main.
# rules: ractor.own-threads
# requires: Thread Ractor sleep
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
Thread.new { sleep }
p result(Ractor.new { [Thread.list.size, Thread.main == Thread.current, Ractor.main == Ractor.current] })
