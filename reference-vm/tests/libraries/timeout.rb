# A timer thread interrupts sleeping, computing and reading.
require "timeout"

def attempt
  p yield
rescue StandardError => error
  p error
end

attempt { Timeout.timeout(5) { |limit| [:in_time, limit] } }
attempt { Timeout.timeout(0.02) { sleep } }
attempt { Timeout.timeout(0.02) { loop {} } }
attempt { Timeout.timeout(0.02, IOError, "too slow") { IO.pipe { |reader, _| reader.read } } }
attempt { Timeout.timeout(5, ArgumentError) { Timeout.timeout(0.02) { Queue.new.pop } } }
attempt do
  Timeout.timeout(0.02) do
    sleep
  ensure
    puts "cleaned up"
  end
end
$stdout.flush
Process.wait(fork { attempt { Timeout.timeout(0.02) { sleep } } })
