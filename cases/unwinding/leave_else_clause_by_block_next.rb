# A next in a block that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
result = [1, 2].map do |item|
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    next item
  ensure
    puts "ensure"
  end
  :fell_through
end
p result
