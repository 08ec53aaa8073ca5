# A break out of a while loop that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.break
# generator: leave.py
round = 0
result = while (round += 1) < 3
  begin
    puts "body"
  ensure
    puts "ensure"
    break :broken
  end
end
p [round, result]
