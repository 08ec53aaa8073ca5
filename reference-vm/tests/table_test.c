// Table, against a list that is searched in a line.
#include "support/table.h"
#include "tests/unit.h"

enum { MOST_KEYS = 700 };

typedef struct {
    TableEntry entries[MOST_KEYS]; // oldest first
    size_t count;
} Model;

static TableEntry *model_find(Model *model, uint64_t key) {
    for (size_t i = 0; i < model->count; i++) {
        if (model->entries[i].key == key) return &model->entries[i];
    }
    return NULL;
}

static void insert_in_both(Table *table, Model *model, uint64_t key) {
    TableEntry *expected = model_find(model, key);
    if (!expected) *(expected = &model->entries[model->count++]) = (TableEntry){.key = key};
    TableEntry *entry = table_insert(table, key);
    assert_int_equal(entry->word, expected->word);
    entry->word = expected->word = random_word();
}

static void remove_from_both(Table *table, Model *model, uint64_t key) {
    TableEntry *expected = model_find(model, key);
    assert_int_equal(table_remove(table, key), expected != NULL);
    if (expected) memmove(expected, expected + 1, (model->entries + --model->count - expected) * sizeof *expected);
}

static void assert_same_entries(const Table *table, const Model *model) {
    size_t position = 0;
    EACH_ENTRY (entry, table) {
        assert_true(position < model->count);
        assert_memory_equal(entry, &model->entries[position++], sizeof *entry);
        assert_ptr_equal(table_find(table, entry->key), entry);
    }
    assert_int_equal(position, model->count);
    assert_int_equal(table->count, model->count);
}

static void agrees_with_the_model(void **state) {
    for (int round = 0; round < 40; round++) {
        Table table = {0};
        Model model = {0};
        size_t keys = 1 + random_below(MOST_KEYS);
        size_t spacing = random_below(50); // keys may differ only in their high bits, as addresses do
        for (int step = 0; step < 4000; step++) {
            uint64_t key = (uint64_t)(1 + random_below(keys)) << spacing;
            bool is_growing = step / 1000 % 2 == 0;
            assert_int_equal(table_find(&table, key) != NULL, model_find(&model, key) != NULL);
            if (one_in(20) == is_growing) remove_from_both(&table, &model, key);
            else insert_in_both(&table, &model, key);
            if (one_in(100)) table_trim(&table);
            if (one_in(50)) assert_same_entries(&table, &model);
        }
        table_free(&table);
    }
}

static void allows_removal_during_a_walk(void **state) {
    Table table = {0};
    for (uint64_t key = 1; key <= 100; key++) table_insert(&table, key);
    uint64_t expected = 1;
    EACH_ENTRY (entry, &table) {
        assert_int_equal(entry->key, expected);
        table_remove(&table, expected + 1);
        table_remove_entry(&table, entry);
        expected += 2;
    }
    assert_int_equal(expected, 101);
    assert_int_equal(table.count, 0);
    table_free(&table);
}

static size_t buckets_in_use(const Table *table) {
    size_t count = 0;
    for (size_t i = 0; i < (size_t)table->capacity * 2; i++) count += table->buckets[i] != 0;
    return count;
}

static void a_key_that_comes_and_goes_takes_one_bucket(void **state) {
    Table table = {0};
    for (uint64_t key = 1; key <= 5000; key++) table_insert(&table, key);
    for (int round = 0; round < 1000; round++) {
        table_remove(&table, 7);
        table_insert(&table, 7);
    }
    assert_int_equal(buckets_in_use(&table), 5000);
    table_free(&table);
}

static void trimming_gives_memory_back(void **state) {
    Table table = {0};
    for (uint64_t key = 1; key <= 5000; key++) table_insert(&table, key)->word = key;
    for (uint64_t key = 11; key <= 5000; key++) table_remove(&table, key);
    table_trim(&table);
    assert_in_range(table.capacity, 10, 32);
    assert_int_equal(table_find(&table, 10)->word, 10);
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest table[] = {
        PROPERTY(agrees_with_the_model),
        cmocka_unit_test(allows_removal_during_a_walk),
        cmocka_unit_test(a_key_that_comes_and_goes_takes_one_bucket),
        cmocka_unit_test(trimming_gives_memory_back),
    };
    return cmocka_run_group_tests(table, NULL, NULL);
}
