# Two threads killed at shutdown may finish in either order.
# rules: thread.shutdown-order
# requires: Thread sleep
threads = ["a\n", "b\n"].map do |name|
  Thread.new do
    sleep
  ensure
    print name
  end
end
Thread.pass until threads.all?(&:stop?)
