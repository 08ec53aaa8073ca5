# A break out of a while loop that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.break
# generator: leave.py
round = 0
result = while (round += 1) < 3
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    break :broken
  ensure
    puts "ensure"
  end
end
p [round, result]
