$jobs = Queue.new
$worker = Thread.new { $jobs.pop * 2 }
