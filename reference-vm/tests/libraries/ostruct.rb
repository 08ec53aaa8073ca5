require "ostruct"

book = OpenStruct.new(title: "Tides", "page count" => 320)
book.author = OpenStruct.new(name: "unknown")
book[:class] = :fiction
p book, book.to_h.keys, book.dig(:author, :name), book.missing, book.respond_to?(:title), book.class!
p book.dup == book, book.delete_field(:title), book.each_pair.map { |name, _| name }
book.self = book
p book, Marshal.load(Marshal.dump(book))["page count"]
begin
  book.freeze.year = 2000
rescue FrozenError => error
  p error.class
end
