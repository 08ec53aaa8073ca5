# A next in a block that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.next-and-redo
# generator: leave.py
result = [1, 2].map do |item|
  begin
    puts "body"
  ensure
    puts "ensure"
    next item
  end
  :fell_through
end
p result
