# A thread's warm site sees a constant set while it waited.
# rules: dispatch.constant-cache
# requires: Thread Queue
LIMIT = :top
class Box
  def self.read
    LIMIT
  end
end

asks = Queue.new
answers = Queue.new
thread = Thread.new { answers << Box.read while asks.pop }
2.times { asks << true; p answers.pop }
Box::LIMIT = :own
asks << true
p answers.pop
asks << false
thread.join
