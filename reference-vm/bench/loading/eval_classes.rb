# Accessors and finders that a framework generates as text.
models = Array.new(600) do |number|
  model = Class.new
  20.times do |column|
    model.class_eval <<~RUBY, __FILE__, __LINE__ + 1
      def column#{column} = @column#{column} || #{number}

      def column#{column}=(value)
        raise ArgumentError, "column#{column} is required" if value.nil?
        @column#{column} = value
      end

      def self.find_by_column#{column}(rows, wanted) = rows.find { |row| row.column#{column} == wanted }
    RUBY
  end
  model
end
puts models.sum { |model| model.find_by_column7([model.new.tap { |row| row.column7 = 1 }], 1).column3 }
