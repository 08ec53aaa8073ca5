# Prints the time that some code takes once it has been traced, over the time that it took before.
def work = 300_000.times.sum { |number| [number, number + 1].map { |each| each * 2 }.last.to_s.size }

def least_time
  Array.new(15) do
    start = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
    work
    Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - start
  end.min
end

before = least_time
TracePoint.new {}.enable { work }
puts least_time / before
