# A profiler on set_trace_func.
def collatz(number)
  steps = 0
  until number == 1
    number = number.even? ? halve(number) : number * 3 + 1
    steps += 1
  end
  steps
end

def halve(number) = number / 2

counts = Hash.new(0)
set_trace_func proc { |event, _file, line, name, _binding, _owner| counts[name || line] += 1 if event == "call" }
longest = (1..2500).map { |start| collatz(start) }.max
set_trace_func nil
puts longest, counts[:halve]
