# A break out of a while loop that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.break
# requires: error_global
# generator: leave.py
round = 0
result = while (round += 1) < 3
  begin
    raise "handled"
  rescue
    puts $!.message
    break :broken
  ensure
    puts "ensure"
  end
end
p [round, result]
p $!
