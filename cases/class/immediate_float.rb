# No Float can be opened, whatever its size.
# rules: class.singleton-immediates
begin
  class << 1.5
    puts "body"
  end
rescue TypeError => e
  p e.class
end

begin
  class << 1.0e300
    puts "body"
  end
rescue TypeError => e
  p e.class
end
