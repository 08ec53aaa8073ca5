# A body's rescue and ensure clauses do not cover a bad superclass.
# rules: class.body-unwinding
begin
  class Box < 1
  rescue TypeError
    puts "body rescue"
  ensure
    puts "body ensure"
  end
rescue TypeError => e
  p e.class
end
