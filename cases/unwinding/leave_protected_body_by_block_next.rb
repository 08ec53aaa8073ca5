# A next in a block that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
result = [1, 2].map do |item|
  begin
    begin
      next item
    rescue TypeError
      puts "never"
    else
      puts "never"
    ensure
      puts "inner ensure"
    end
  ensure
    puts "outer ensure"
  end
  :fell_through
end
p result
