# Neither a small nor a big Integer can be opened.
# rules: class.singleton-immediates
# requires: big_integer
begin
  class << 1
    puts "body"
  end
rescue TypeError => e
  p e.class
end

begin
  class << 2**80
    puts "body"
  end
rescue TypeError => e
  p e.class
end
