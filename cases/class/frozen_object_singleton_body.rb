# A frozen object's singleton class opens, and is frozen.
# rules: class.frozen
begin
  class << Object.new.freeze
    p frozen?
    def extra
    end
  end
rescue FrozenError => e
  p e.class
end
