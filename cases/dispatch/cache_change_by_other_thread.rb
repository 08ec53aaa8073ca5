# A thread's warm site sees a change made while it waited.
# rules: dispatch.call-cache
# requires: Thread Queue
def size
  :old
end

asks = Queue.new
answers = Queue.new
thread = Thread.new { answers << size while asks.pop }
2.times { asks << true; p answers.pop }
def size
  :new
end

asks << true
p answers.pop
asks << false
thread.join
