# A handler can hand work to a running thread and join it.
# rules: handler.ordinary-code
# requires: at_exit Thread Queue
jobs = Queue.new
worker = Thread.new { jobs.pop * 2 }
at_exit do
  jobs << 21
  p worker.value
end
