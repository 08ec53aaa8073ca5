# A redo that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
runs = 0
[:only].each do |item|
  p [item, runs += 1]
  next if runs == 2
  begin
    begin
      redo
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
  puts "fell through"
end
