# Workers that take jobs from a bounded queue and add up under a lock.
jobs = SizedQueue.new(8)
lock = Mutex.new
total = 0
workers = Array.new(4) do
  Thread.new do
    while (job = jobs.pop)
      lock.synchronize { total += job % 7 }
    end
  end
end
400_000.times { |job| jobs << job }
jobs.close
workers.each(&:join)
puts total + 5000.times.sum { |number| Thread.new { number }.value }
