# Writes and reads JSON one character at a time.
def dump(value)
  case value
  when Hash then "{#{value.map { |key, item| "#{dump(key)}:#{dump(item)}" }.join(",")}}"
  when Array then "[#{value.map { |item| dump(item) }.join(",")}]"
  when String then "\"#{value}\""
  else value.to_s
  end
end

class Reader
  def initialize(text)
    @text = text
    @at = 0
  end

  def value
    case @text[@at]
    when "{" then items("}") { [value, (@at += 1; value)] }.to_h
    when "[" then items("]") { value }
    when '"' then string
    else number
    end
  end

  private

  def items(closing)
    found = []
    until @text[@at] == closing
      @at += 1
      found << yield
    end
    @at += 1
    found
  end

  def string
    text = +""
    text << @text[@at] while @text[@at += 1] != '"'
    @at += 1
    text
  end

  def number
    start = @at
    @at += 1 while "0123456789".include?(@text[@at])
    @text[start...@at].to_i
  end
end

document = Array.new(500) { |id| { "id" => id, "name" => "user number #{id}", "scores" => [id, id * 7, id * 49] } }
puts 120.times.count { Reader.new(dump(document)).value == document }
