# Imports messy CSV contact lists, normalises the fields and merges duplicates with union-find.
ROWS = 32_000

module Csv
  FIELD = /\G(?:"((?:[^"]|"")*)"|([^,]*))(?:,|\z)/

  def self.quote(field) = field.match?(/[",]/) ? %("#{field.gsub('"', '""')}") : field
  def self.dump(rows) = rows.map { |row| row.map { |field| quote(field.to_s) }.join(",") << "\r\n" }.join

  def self.each_record(text)
    return to_enum(__method__, text) unless block_given?

    header = nil
    text.each_line(chomp: true) do |line|
      fields = line.scan(FIELD).map { |quoted, bare| quoted&.gsub('""', '"') || bare }
      header ? yield(header.zip(fields).to_h) : header = fields.take_while { !it.empty? }.map { it.downcase.tr(" ", "_").to_sym }
    end
  end
end

class Contact
  SOUNDS = %w[bfpv cgjkqsxz dt l mn r].each.with_index(1).flat_map { |group, code| group.chars.product([code]) }.to_h.freeze

  attr_reader :given, :family, :email, :phone

  def initialize(full_name:, email:, phone:, **extras)
    name = full_name.gsub(/"[^"]*"/, "").strip.squeeze(" ")
    @given, @family = (name.include?(",") ? name.split(/,\s*/).reverse : name.split).map(&:capitalize)
    @email = email.strip.downcase.sub(/\+[^@]*/, "") if email.include?("@")
    @phone = phone.delete("^0-9")[-7..]
    @extras = extras
  end

  def soundex = family[0] + family.downcase.chars.map { SOUNDS[it] }.chunk_while(&:==).map(&:first).drop(1).compact.join.ljust(3, "0")[0, 3]
  def keys = [email, phone && "#{soundex}/#{phone}"].compact
  def completeness = [email, phone, *@extras.values].count { |value| value && !value.empty? }
  def to_row = ["#{family}, #{given}", email, phone&.sub(/\A(\d{3})/, '\1-'), @extras[:note]]
end

class DisjointSets
  def initialize(size) = @parent = (0...size).to_a
  def find(item) = @parent[item] == item ? item : @parent[item] = find(@parent[item])
  def union(a, b) = @parent[find(a)] = find(b)
end

rng = Random.new(42)
parts = %w[ash bel cor dun eck fal gro hin jas kel mor nit]
rows = Array.new(ROWS) do
  person = rng.rand(ROWS / 2)
  given, family = parts[person % 12] + "a", parts[person / 12 % 12] + parts[person / 144 % 12]
  name = ["#{given} #{family}", "#{family.upcase}, #{given}", %( #{given} "jr"  #{family})][rng.rand(3)]
  email = ["#{given}#{person}@mail.example", " #{given.upcase}#{person}+news@Mail.example", "n/a"][rng.rand(3)]
  digits = (1_000_000 + person * 37).to_s
  phone = ["(020) #{digits[0, 3]} #{digits[3..]}", "+99 20 #{digits}", ""][rng.rand(3)]
  [name, email, phone, ["", "met at fair, hall 2", 'says "call later"'][rng.rand(3)]]
end
upload = Csv.dump([["Full Name", "Email", "Phone", "Note"], *rows])

contacts = Csv.each_record(upload).map { |record| Contact.new(**record) }
sets = DisjointSets.new(contacts.size)
owners = {}
contacts.each_with_index do |contact, i|
  contact.keys.each { |key| sets.union(i, owners[key] ||= i) }
end
clusters = contacts.group_by.with_index { |_, i| sets.find(i) }.values
export = Csv.dump(clusters.map { |cluster| cluster.max_by(&:completeness).to_row }.sort_by { |row| row.join("\t") })
puts "read #{contacts.size}, kept #{clusters.size}, largest cluster #{clusters.map(&:size).max}"
puts "export #{export.bytesize} bytes, checksum #{export.sum(32)}", export.lines(chomp: true).last
