# A throw that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  begin
    begin
      throw :out, :thrown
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
